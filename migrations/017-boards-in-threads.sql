-- A channel may have held hundreds of fights. Those that run are found through the encounters, so only threads are listed.
DROP INDEX boards_by_channel;
CREATE INDEX boards_in_threads ON boards (guild_id, channel_id) WHERE parent_id IS NOT NULL;
