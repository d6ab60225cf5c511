-- A player's note that someone else has edited stays when its author is forgotten.
UPDATE notes SET doc = json_set(doc, '$.coWritten', json('true'))
WHERE (guild_id, campaign_id, id) IN (
  SELECT guild_id, campaign_id, event.value ->> 'noteId'
  FROM entries, json_each(entries.doc, '$.events') AS event
  WHERE instr(entries.doc, '"note-edited"') AND NOT undone
    AND event.value ->> 'type' = 'note-edited' AND event.value ->> '$.author.id' != coalesce(member_id, '')
);
