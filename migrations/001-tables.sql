-- Characters, encounters, prompts and campaigns are each one validated JSON document.
-- Their identity columns are generated from it, so the two can never disagree.

CREATE TABLE guilds (
  guild_id TEXT PRIMARY KEY,
  removed_at INTEGER
) STRICT, WITHOUT ROWID;

CREATE TABLE campaigns (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL REFERENCES guilds ON DELETE CASCADE,
  campaign_id TEXT NOT NULL,
  -- Large campaigns are written and removed in slices, out of sight.
  state TEXT NOT NULL DEFAULT 'live' CHECK (state IN ('live', 'importing', 'deleted')),
  id TEXT AS (doc ->> 'id') STORED,
  name TEXT AS (doc ->> 'name') STORED,
  channels TEXT AS (doc -> 'channels') STORED,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id)
) STRICT;

CREATE TABLE characters (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  id TEXT AS (doc ->> 'id') STORED,
  name TEXT AS (doc ->> 'name') STORED,
  player_id TEXT AS (doc ->> 'playerId') STORED,
  lent_to TEXT AS (doc ->> 'lentTo') STORED,
  active_since INTEGER AS (doc ->> 'activeSince') STORED,
  retired INTEGER AS (doc ->> 'retired') STORED,
  copy_of TEXT AS (doc ->> '$.npc.copyOf.id') STORED,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id, id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT;
-- The last three columns let names be listed without reading any sheet.
CREATE INDEX characters_by_player
  ON characters (guild_id, campaign_id, player_id, retired, active_since, id, name, lent_to);

CREATE TABLE encounters (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  id TEXT AS (doc ->> 'id') STORED,
  name TEXT AS (doc ->> 'name') STORED,
  ended INTEGER AS (doc ->> 'ended') STORED,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id, id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT;
CREATE INDEX encounters_running ON encounters (guild_id, campaign_id, ended);

CREATE TABLE prompts (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  id TEXT AS (doc ->> 'id') STORED,
  kind TEXT AS (doc ->> 'kind') STORED,
  waiting_on TEXT AS (doc -> 'waitingOn') STORED,
  encounter_id TEXT AS (doc ->> 'encounterId') STORED,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id, id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT;

-- Where an encounter's board stands in Discord. It is no part of the game, so undo leaves it alone.
CREATE TABLE boards (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  encounter_id TEXT NOT NULL,
  channel_id TEXT NOT NULL,
  -- Set when the channel is a thread that was opened for the encounter.
  parent_id TEXT,
  message_id TEXT,
  warnings TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (guild_id, campaign_id, encounter_id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX boards_by_channel ON boards (guild_id, channel_id);

CREATE TABLE entries (
  serial INTEGER PRIMARY KEY,
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  -- Unique, so that an interaction is applied once however often it arrives.
  interaction_id TEXT NOT NULL UNIQUE,
  member_id TEXT,
  -- The members beside GMs who may read any of it, between spaces. NULL is everyone.
  readers TEXT,
  undone INTEGER NOT NULL DEFAULT 0,
  doc TEXT NOT NULL,
  UNIQUE (guild_id, campaign_id, number),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT;

-- The characters and encounters that an entry is about.
CREATE TABLE entry_subjects (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  subject_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (guild_id, campaign_id, subject_id, number),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Each document as it was before an entry changed it. NULL is one that did not exist.
CREATE TABLE before_images (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  collection TEXT NOT NULL CHECK (collection IN ('campaigns', 'characters', 'encounters', 'prompts')),
  id TEXT NOT NULL,
  doc TEXT,
  PRIMARY KEY (guild_id, campaign_id, number, collection, id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- A stream's newest seed is the one in use.
CREATE TABLE seeds (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  stream TEXT NOT NULL CHECK (stream IN ('open', 'secret')),
  serial INTEGER NOT NULL,
  seed TEXT NOT NULL,
  first_entry INTEGER NOT NULL,
  first_roll INTEGER NOT NULL,
  next_roll INTEGER NOT NULL,
  unsealed INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (guild_id, campaign_id, stream, serial),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Upkeep that is owed at the next start.
CREATE TABLE chores (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
