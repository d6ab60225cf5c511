-- Each player's open rolls, added up, so that /dice stats need not read the log.
CREATE TABLE luck (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  doc TEXT NOT NULL,
  PRIMARY KEY (guild_id, campaign_id, player_id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The last entry that those totals include. With no row, they include none.
CREATE TABLE luck_counted (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  through INTEGER NOT NULL,
  PRIMARY KEY (guild_id, campaign_id),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
