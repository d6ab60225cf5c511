PRAGMA foreign_keys = OFF;
CREATE TABLE guilds (
  guild_id TEXT PRIMARY KEY,
  removed_at INTEGER
) STRICT, WITHOUT ROWID;
INSERT INTO guilds (guild_id, removed_at) VALUES ('practice', NULL);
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
INSERT INTO campaigns (serial, guild_id, campaign_id, state, doc) VALUES (1, 'practice', 'a6igk21d', 'live', '{"id":"a6igk21d","name":"Our campaign","day":1,"gms":[],"gmRoles":[],"channels":{},"settings":{"dice":"exploding","sheet":"traits","health":"tracks","combat":"rounds","fear":"on","injuries":"on","encumbrance":"on","bonds":"on","nemeses":"on","overexertion":"on","advancement":"milestone","mastery":"on","minimum-pool":1,"actions":2,"xp-step":10,"sheet-edits":"open"}}');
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
INSERT INTO characters (serial, guild_id, campaign_id, doc) VALUES (1, 'practice', 'a6igk21d', '{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Might":5,"Swiftness":5},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Silver Sabre","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Might","harm":"edged"}],"carryBonus":0,"nemesis":"werewolf","fear":0,"damage":{"physical":1,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[{"name":"Deep Cut","modifiers":[{"dice":-1,"traits":["Swiftness"]}],"location":"arms","days":8}],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO characters (serial, guild_id, campaign_id, doc) VALUES (2, 'practice', 'a6igk21d', '{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Awareness":5,"Swiftness":3},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Crossbow","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Awareness","harm":"edged","ranged":true}],"carryBonus":0,"bond":{"name":"Ines","id":"k8wo5ou9"},"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO characters (serial, guild_id, campaign_id, doc) VALUES (3, 'practice', 'a6igk21d', '{"id":"60t72rkr","name":"Old Grey","npc":{"pool":5,"health":6,"actions":1,"tags":["werewolf","beast"],"harm":"edged","hidden":false},"activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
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
INSERT INTO encounters (serial, guild_id, campaign_id, doc) VALUES (1, 'practice', 'a6igk21d', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":true,"round":1,"revision":3,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"spent"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":true,"turn":[],"done":[],"sharedDieSpent":[]}');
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
INSERT INTO boards (guild_id, campaign_id, encounter_id, channel_id, parent_id, message_id, warnings) VALUES ('practice', 'a6igk21d', '79qxlina', '1885578974480826368', '167069969324154378', NULL, '');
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
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (1, 'practice', 'a6igk21d', 1, '1885578974412668928', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239470,"memberName":"Ines","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," joins the campaign, ","with Might 5, Swiftness 5","."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (2, 'practice', 'a6igk21d', 2, '1885578974438883328', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239484,"memberName":"Ines","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," ","takes ",{"strong":"Silver Sabre"},"."," ",{"strong":"Load 2/9"},"."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (3, 'practice', 'a6igk21d', 3, '1885578974448320512', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239490,"memberName":"Ines","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," marks ",{"strong":"werewolf"}," as Nemesis: +2 dice on all rolls against it."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (4, 'practice', 'a6igk21d', 4, '1885578974455660544', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239495,"memberName":"Jory","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," joins the campaign, ","with Awareness 5, Swiftness 3","."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (5, 'practice', 'a6igk21d', 5, '1885578974459854848', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239499,"memberName":"Jory","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," ","takes ",{"strong":"Crossbow"},"."," ",{"strong":"Load 2/8"},"."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (6, 'practice', 'a6igk21d', 6, '1885578974464049152', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239504,"memberName":"Jory","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," has a Bond with ",{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},", and may aid them once an encounter with /bond aid."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (7, 'practice', 'a6igk21d', 7, '1885578974470340608', '187918821201938534', '  ', 0, '{"version":1,"at":1798228239513,"memberName":"GM","channelId":"167069969324154378","asGm":true,"beats":[{"line":[{"id":"60t72rkr","name":"Old Grey"}," joins the bestiary: ","pool 5 · health 6 · 1 action · edged · tags: werewolf, beast","."],"readers":[]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (8, 'practice', 'a6igk21d', 8, '1885578974478729216', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239522,"memberName":"GM","channelId":"167069969324154378","asGm":true,"beats":[{"line":[{"strong":"The Mill"}," begins"," in ",{"channelId":"1885578974480826368"},", ","by initiative",". ","Press Join on its board."],"topic":"attack"}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (9, 'practice', 'a6igk21d', 9, '1885578974494457856', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239538,"memberName":"GM","channelId":"1885578974480826368","asGm":true,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," joins",", at initiative 11 (rolled 6 + Swiftness 5)","."]},{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," joins",", at initiative 4 (rolled 1 + Swiftness 3)","."]}],"draws":[{"stream":"open","number":1,"faces":[6,1],"scripted":2}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (10, 'practice', 'a6igk21d', 10, '1885578974509137920', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239549,"memberName":"GM","channelId":"1885578974480826368","asGm":true,"beats":[{"line":[{"id":"phdjk2xo","name":"Old Grey"}," ","joins","."]},{"line":[{"id":"phdjk2xo","name":"Old Grey"},": ","initiative 9 (rolled 4 + Swiftness 5)","."],"readers":[]}],"draws":[{"stream":"secret","number":1,"faces":[4],"scripted":1}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (11, 'practice', 'a6igk21d', 11, '1885578974519623680', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239560,"memberName":"GM","channelId":"1885578974480826368","asGm":true,"beats":[{"line":["The fight begins."],"topic":"attack"}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (12, 'practice', 'a6igk21d', 12, '1885578974532206592', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239577,"memberName":"Ines","channelId":"1885578974480826368","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," attacks ",{"id":"phdjk2xo","name":"Old Grey"},": ",{"strong":"3 successes"},"."],"topic":"attack","thrown":[{"playerId":"146489562126006893","sum":"Might 5 · Silver Sabre +1 · Nemesis +2 → 8 dice","roll":{"waves":[[5,5,5,1,2,3,4,1]],"successes":3,"successOn":5,"explodes":true}}]},{"line":[{"id":"phdjk2xo","name":"Old Grey"}," ","tries to counter"," ",{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},": ",{"strong":"1 success"}," against ","3","."],"topic":"guard","thrown":[{"npc":true,"sum":"Might 5 → 5 dice","roll":{"waves":[[5,1,2,3,4]],"successes":1,"successOn":5,"explodes":true}}]},{"line":[{"id":"phdjk2xo","name":"Old Grey"}," takes ","2"," damage","."],"topic":"harm"}],"draws":[{"stream":"open","number":2,"faces":[5,5,5,1,2,3,4,1],"scripted":8},{"stream":"secret","number":2,"faces":[5,1,2,3,4],"scripted":5}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (13, 'practice', 'a6igk21d', 13, '1885578974547935232', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239585,"memberName":"Ines","channelId":"1885578974480826368","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," ","ends"," the turn."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (14, 'practice', 'a6igk21d', 14, '1885578974556323840', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239597,"memberName":"GM","channelId":"1885578974480826368","asGm":true,"beats":[{"line":[{"id":"phdjk2xo","name":"Old Grey"}," attacks ",{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},": ",{"strong":"4 successes"},"."],"topic":"attack","thrown":[{"npc":true,"sum":"Pool 5 → 5 dice","roll":{"waves":[[5,5,5,5,1]],"successes":4,"successOn":5,"explodes":true}}]}],"draws":[{"stream":"secret","number":3,"faces":[5,5,5,5,1],"scripted":5}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (15, 'practice', 'a6igk21d', 15, '1885578974572052480', '146489562126006893', NULL, 0, '{"version":1,"at":1798228239611,"memberName":"Ines","channelId":"1885578974480826368","asGm":false,"beats":[{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," ","tries to dodge"," ",{"id":"phdjk2xo","name":"Old Grey"},": ",{"strong":"1 success"}," against ","4","."],"topic":"guard","thrown":[{"playerId":"146489562126006893","sum":"Swiftness 5 · Nemesis +2 → 7 dice","roll":{"waves":[[5,1,2,3,4,1,2]],"successes":1,"successOn":5,"explodes":true}}]},{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," takes ","3"," damage",": ",{"strong":"Physical 0 → 3"},"."],"topic":"harm"},{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"}," suffers ",{"strong":"Deep Cut"}," to ","the arms (rolled 4)",", for ","8 days",": −1 Swiftness, Bleeding","."],"topic":"injury"}],"draws":[{"stream":"open","number":3,"faces":[5,1,2,3,4,1,2,4],"scripted":8}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (16, 'practice', 'a6igk21d', 16, '1885578974585683968', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239624,"memberName":"Jory","channelId":"1885578974480826368","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," rushes to aid their Bond, ",{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},", and ","may take one action now, out of turn: an attack, /heal or /roll","."],"topic":"heal","note":"Get away from her!"}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (17, 'practice', 'a6igk21d', 17, '1885578974609801216', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239645,"memberName":"Jory","channelId":"1885578974480826368","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," attacks ",{"id":"phdjk2xo","name":"Old Grey"}," (ranged)",": ",{"strong":"4 successes"},"."],"topic":"attack","thrown":[{"playerId":"172130772676633126","sum":"Awareness 5 · Crossbow +1 → 6 dice","roll":{"waves":[[6,5,5,1,2,3],[5]],"successes":4,"successOn":5,"explodes":true}}]},{"line":[{"id":"phdjk2xo","name":"Old Grey"}," ","tries to dodge"," ",{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"},": ",{"strong":"0 successes"}," against ","4","."],"topic":"guard","thrown":[{"npc":true,"sum":"Swiftness 5 → 5 dice","roll":{"waves":[[1,2,3,4,1]],"successes":0,"successOn":5,"explodes":true}}]},{"line":[{"id":"phdjk2xo","name":"Old Grey"}," takes ","4"," damage","."],"topic":"harm"},{"line":[{"id":"phdjk2xo","name":"Old Grey"}," ","is ",{"strong":"down"},"."],"topic":"down"}],"draws":[{"stream":"open","number":4,"faces":[6,5,5,1,2,3,5],"scripted":7},{"stream":"secret","number":4,"faces":[1,2,3,4,1],"scripted":5}],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (18, 'practice', 'a6igk21d', 18, '1885578974621335552', '187918821201938534', NULL, 0, '{"version":1,"at":1798228239655,"memberName":"GM","channelId":"1885578974480826368","asGm":true,"beats":[{"line":[{"strong":"The Mill"}," ends."]}],"draws":[],"undo":"restores"}');
INSERT INTO entries (serial, guild_id, campaign_id, number, interaction_id, member_id, readers, undone, doc) VALUES (19, 'practice', 'a6igk21d', 19, '1885578974630772736', '172130772676633126', NULL, 0, '{"version":1,"at":1798228239665,"memberName":"Jory","channelId":"167069969324154378","asGm":false,"beats":[{"line":[{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126"}," treats ",{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},": ",{"strong":"2 successes"},"."],"topic":"roll","thrown":[{"playerId":"172130772676633126","sum":"Recovery 4 → 4 dice","roll":{"waves":[[5,5,1,2]],"successes":2,"successOn":5,"explodes":true}}]},{"line":[{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893"},": ",{"strong":"Physical 3 → 1"},", ","Bleeding"," stops","."],"topic":"heal"}],"draws":[{"stream":"open","number":5,"faces":[5,5,1,2],"scripted":4}],"undo":"restores"}');
CREATE TABLE entry_subjects (
  guild_id TEXT NOT NULL,
  campaign_id TEXT NOT NULL,
  subject_id TEXT NOT NULL,
  number INTEGER NOT NULL,
  PRIMARY KEY (guild_id, campaign_id, subject_id, number),
  FOREIGN KEY (guild_id, campaign_id) REFERENCES campaigns (guild_id, campaign_id) ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '60t72rkr', 7);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 8);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 9);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 10);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 11);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 12);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 13);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 14);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 15);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 16);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 17);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', '79qxlina', 18);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 1);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 2);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 3);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 6);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 9);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 12);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 13);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 14);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 15);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 16);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'k8wo5ou9', 19);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 4);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 5);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 6);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 9);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 16);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 17);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'oj16uk0p', 19);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'phdjk2xo', 10);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'phdjk2xo', 12);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'phdjk2xo', 14);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'phdjk2xo', 15);
INSERT INTO entry_subjects (guild_id, campaign_id, subject_id, number) VALUES ('practice', 'a6igk21d', 'phdjk2xo', 17);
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
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 1, 'characters', 'k8wo5ou9', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 2, 'characters', 'k8wo5ou9', '{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Might":5,"Swiftness":5},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 3, 'characters', 'k8wo5ou9', '{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Might":5,"Swiftness":5},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Silver Sabre","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Might","harm":"edged"}],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 4, 'characters', 'oj16uk0p', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 5, 'characters', 'oj16uk0p', '{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Awareness":5,"Swiftness":3},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 6, 'characters', 'oj16uk0p', '{"id":"oj16uk0p","name":"Jory","playerId":"172130772676633126","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Awareness":5,"Swiftness":3},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Crossbow","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Awareness","harm":"edged","ranged":true}],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 7, 'characters', '60t72rkr', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 8, 'encounters', '79qxlina', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 9, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":0,"usedPanels":[],"places":[],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":false,"turn":[],"done":[],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 10, 'characters', 'phdjk2xo', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 10, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":0,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":false,"turn":[],"done":[],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 11, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":0,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"unspent"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":false,"turn":[],"done":[],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 12, 'characters', 'phdjk2xo', '{"id":"phdjk2xo","name":"Old Grey","npc":{"pool":5,"health":6,"actions":1,"tags":["werewolf","beast"],"harm":"edged","hidden":false,"copyOf":{"id":"60t72rkr","name":"Old Grey"}},"activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 13, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":1,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"unspent"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":true,"turn":["k8wo5ou9"],"done":[],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 14, 'prompts', 'kuifodda', NULL);
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 15, 'characters', 'k8wo5ou9', '{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Might":5,"Swiftness":5},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Silver Sabre","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Might","harm":"edged"}],"carryBonus":0,"nemesis":"werewolf","fear":0,"damage":{"physical":0,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 15, 'prompts', 'kuifodda', '{"id":"kuifodda","revision":0,"encounterId":"79qxlina","waitingOn":["k8wo5ou9"],"kind":"defence","attackerId":"phdjk2xo","strike":{"track":"physical","harm":"edged"},"successes":4}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 16, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":2,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"unspent"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":true,"turn":["phdjk2xo"],"done":["k8wo5ou9"],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 17, 'characters', 'phdjk2xo', '{"id":"phdjk2xo","name":"Old Grey","npc":{"pool":5,"health":6,"actions":1,"tags":["werewolf","beast"],"harm":"edged","hidden":false,"copyOf":{"id":"60t72rkr","name":"Old Grey"}},"activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":2},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 17, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":2,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"open"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":true,"turn":["phdjk2xo"],"done":["k8wo5ou9"],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 18, 'characters', 'phdjk2xo', '{"id":"phdjk2xo","name":"Old Grey","npc":{"pool":5,"health":6,"actions":1,"tags":["werewolf","beast"],"harm":"edged","hidden":false,"copyOf":{"id":"60t72rkr","name":"Old Grey"}},"activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[],"carryBonus":0,"fear":0,"damage":{"physical":0,"psychological":0,"life":6},"lifeBonus":0,"conditions":[],"injuries":[],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 18, 'encounters', '79qxlina', '{"id":"79qxlina","name":"The Mill","combat":"initiative","private":false,"gmId":"187918821201938534","ended":false,"round":1,"revision":3,"usedPanels":[],"places":[{"id":"k8wo5ou9","initiative":11,"left":false,"aid":"unspent"},{"id":"oj16uk0p","initiative":4,"left":false,"aid":"spent"},{"id":"phdjk2xo","initiative":9,"left":false,"aid":"unspent"}],"goals":[],"actions":[],"lastActions":[],"closed":false,"phase":"declare","begun":true,"turn":["oj16uk0p"],"done":["k8wo5ou9","phdjk2xo"],"sharedDieSpent":[]}');
INSERT INTO before_images (guild_id, campaign_id, number, collection, id, doc) VALUES ('practice', 'a6igk21d', 19, 'characters', 'k8wo5ou9', '{"id":"k8wo5ou9","name":"Ines","playerId":"146489562126006893","activeSince":0,"starter":false,"away":false,"retired":false,"scores":{"traits":{"Might":5,"Swiftness":5},"skills":{}},"mastered":{"traits":[],"skills":[]},"standingDefence":"ask","items":[{"name":"Silver Sabre","weight":2,"quantity":1,"bonus":1,"armor":0,"trait":"Might","harm":"edged"}],"carryBonus":0,"nemesis":"werewolf","fear":0,"damage":{"physical":3,"psychological":0,"life":0},"lifeBonus":0,"conditions":[],"injuries":[{"name":"Deep Cut","modifiers":[{"dice":-1,"traits":["Swiftness"]}],"location":"arms","days":8,"tribulation":{"name":"Bleeding","treatable":true}}],"effects":[],"strain":{},"level":1,"xp":0,"progress":0,"raises":0,"pathDie":"d6"}');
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
INSERT INTO seeds (guild_id, campaign_id, stream, serial, seed, first_entry, first_roll, next_roll, unsealed) VALUES ('practice', 'a6igk21d', 'open', 1, '446f920f12494ea090a65507b5581792d7900d4c90b601aa6a030e96d0ee81eb', 9, 1, 6, 0);
INSERT INTO seeds (guild_id, campaign_id, stream, serial, seed, first_entry, first_roll, next_roll, unsealed) VALUES ('practice', 'a6igk21d', 'secret', 1, 'b3b6e9fea5a12f8bc03245b9a30d6ef066435f9399e179fc24ebb602afd89fb5', 10, 1, 5, 0);
CREATE TABLE chores (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
PRAGMA user_version = 1;
