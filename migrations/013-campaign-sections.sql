-- The sections of a campaign that change apart: its calendar, sessions, stash and the party's values.
CREATE TABLE sections (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  id TEXT AS (doc ->> 'id') STORED,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id, id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT;

-- The format of every document and before-image. Each entry of the log says its own.
CREATE TABLE documents_format (version INTEGER NOT NULL) STRICT;
INSERT INTO documents_format VALUES (2);

DROP INDEX prompts_by_call;
ALTER TABLE prompts DROP COLUMN called;
ALTER TABLE prompts DROP COLUMN day;
