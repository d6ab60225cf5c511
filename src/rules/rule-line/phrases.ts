/** Each form that one phrase of a rule line can take. The text has been tidied, and its case is as it was typed. */

import { distance } from "fastest-levenshtein";
import { bars, type Effects, isHappening, isLasting, type Lasting, type Phrase } from "../../model/effects.js";
import { limits } from "../../model/limits.js";
import { capitalised, exactly, keyOf, type Named } from "../../model/names.js";
import { damageTypes } from "../../model/shapes.js";
import { simpleDice } from "../../model/simple-dice.js";
import { foldAlike } from "../names.js";
import { onSheet } from "../traits.js";
import { listed } from "../words.js";
import { harmsIn, type Vocabulary } from "./vocabulary.js";

/** What is wrong with a phrase. `better` is the phrase put right, where that is plain. */
export class Fault {
  constructor(
    readonly cause: string,
    readonly better?: string,
    /** Of several phrases with only commas between them, the one at fault. */
    readonly piece?: string,
  ) {}
}

type Groups = Partial<Record<string, string>>;
type Form = [pattern: RegExp, read: (groups: Groups, words: Vocabulary) => Phrase | Phrase[] | undefined];

export function fault(cause: string, better?: string): never {
  throw new Fault(cause, better);
}

const form = (pattern: string, read: Form[1]): Form => [new RegExp(`^(?:${pattern})$`, "iu"), read];

const AMOUNT = String.raw`(?<amount>\d*d\d+(?: ?[-+x×*] ?\d+)?|\d+)`;
const SIGNED = String.raw`(?<by>[-+] ?\d+)`;
const NEED = String.raw`(?:,? need(?:s|ing)? ?(?<need>\d+)(?: success(?:es)?)?)?`;
const EACH_ROUND = "(?:each|every|per|a) round";
const EACH = "(?:each|every) (?<period>turn|action)";
const PER_SUCCESS = / ?\b(?:per|each|a|for each) success\b/i;

/** What parts the names of a list, and phrases that were typed with no semicolon. */
const LOOSE_JOINT = /(,? and then |,? (?:and|then) |, ?|\. )/i;

/** A name that is made up on the spot has none of these words, so that a slip is not taken for one. */
const KEYWORDS =
  /(?:^| )(?:action|always|and|attack|brings|call|cost|damage|each|end|for|give|halve|heal|immune|no|or|per|roll|rounds?|self|source|steady|wither|table|then|to|until)(?: |$)/i;

function within(typed: string | undefined, most: number): number {
  const value = Number(typed?.replace(" ", ""));
  return value !== 0 && Math.abs(value) <= most ? value : fault(`Its number must be from 1 to ${most}.`);
}

const needOf = ({ need }: Groups): number | undefined => (need === undefined ? undefined : within(need, limits.amount));

function diceOf(typed: string): string {
  const dice = typed.toLowerCase().replaceAll(" ", "").replace(/[×*]/, "x").replace(/^d/, "1d");
  return simpleDice(dice) ? dice : fault(`Write dice like 2d6+1, with up to ${limits.pool} of them.`);
}

const amountOf = (typed: string = ""): number | string =>
  /d/i.test(typed) ? diceOf(typed) : within(typed, limits.amount);

const known = <T extends Named>(typed: string, among: T[]): T | undefined =>
  exactly(typed, among) ?? among.find(({ name }) => foldAlike(typed, name));

const traitOf = (typed: string = "", { sheet }: Vocabulary): string =>
  onSheet(typed, sheet) ?? fault(`There is no trait called “${typed}”.`);

const listOf = (typed: string = ""): string[] => typed.split(LOOSE_JOINT).filter((_, at) => at % 2 === 0);

function traitsOf(typed: string | undefined, words: Vocabulary): string[] | undefined {
  if (typed === undefined || /^(?:all|every|any)(?: rolls?| dice| traits)?$/i.test(typed)) return undefined;
  const names = listOf(typed.replace(/ rolls$/i, "").replace(/ or /gi, ","));
  return [...new Set(names.map((name) => traitOf(name, words)))];
}

const noTrack = (typed: string): never =>
  fault(`There is no track called “${typed}”. A GM makes one with /track create.`);

/** `Hunger -2` and `-2 Hunger` are one, and so are `+2 Might` and `Might +2`. */
function shift({ by, what, always, hazard, once }: Groups, words: Vocabulary, isTrackFirst: boolean): Phrase {
  const track = what !== undefined && !(always ?? hazard ?? once) && known(what, [...words.tracks, ...words.goals]);
  const isTrait = listOf(what).every((name) => onSheet(name, words.sheet));
  if (track && (isTrackFirst || !isTrait)) return { do: "move", name: track.name, by: within(by, limits.trackValue) };
  if (isTrackFirst && !isTrait && !/^all$/i.test(what ?? "")) noTrack(what ?? "");
  const [dice, traits] = [within(by, limits.modifier), traitsOf(what, words)];
  return {
    do: "dice",
    dice,
    traits,
    hazard: !!hazard || undefined,
    always: !!(always ?? once) || undefined,
    onceARound: !!once || undefined,
  };
}

/** A slip of one letter, or of two in a long word. */
const nearly = (typed: string, names: string[]): string | undefined =>
  names.find((name) => name.length > 4 && distance(keyOf(typed), keyOf(name)) <= (name.length > 9 ? 2 : 1));

function harmOf({ amount, rest = "" }: Groups, words: Vocabulary): Effects["harm"] | undefined {
  const others = keyOf(rest.replace(PER_SUCCESS, "")).split(" ").filter(Boolean);
  const track = damageTypes.find((type) => others.includes(type));
  const [kind, extra] = others.filter((word) => word !== track);
  if (extra || (kind && (KEYWORDS.test(kind) || !/^\p{L}{2,30}$/u.test(kind)))) return undefined;
  const meant = kind && !harmsIn(words).includes(kind) && nearly(kind, [...damageTypes, ...harmsIn(words)]);
  if (meant) fault(`“${kind}” looks like a slip for ${meant}.`);
  return { do: "harm", amount: amountOf(amount), perSuccess: PER_SUCCESS.test(rest) || undefined, track, kind };
}

function healingOf(groups: Groups, words: Vocabulary): Phrase | undefined {
  const rest = groups.rest?.replace(/ ?\b(?:damage|life points?|hp)\b/i, "");
  const { kind, ...healing } = harmOf({ ...groups, rest }, words) ?? { kind: "unread" };
  return kind === undefined && "amount" in healing ? { ...healing, do: "heal" } : undefined;
}

/** A tribulation's name, or one that is made up on the spot. Unless it `isNew`, one that is nearly a tribulation's is a slip. */
function nameOf(typed: string = "", { tribulations }: Vocabulary, isNew: boolean = false): string {
  const listed = known(typed, tribulations);
  if (listed) return listed.name;
  if (KEYWORDS.test(typed) || !/^\p{L}[\p{L}\p{M}' -]*$/u.test(typed) || typed.length > limits.name)
    fault(`“${typed}” cannot be the name of an effect.`);
  const names = tribulations.map(({ name }) => name);
  const meant = !isNew && nearly(typed, names);
  if (meant) fault(`“${typed}” looks like a slip for ${meant}.`);
  return keyOf(typed).split(" ").map(capitalised).join(" ");
}

/** What an effect that is made on the spot does while it lasts. */
function lastingIn(text: string, words: Vocabulary): Lasting[] {
  return readRun(text, words).map((phrase) => {
    if (!isLasting(phrase)) return fault("An effect can only hold what lasts, such as dice or damage each round.");
    return phrase.do === "dice" ? { ...phrase, always: undefined } : phrase;
  });
}

const BARRED = "dodg|count|mov|endur|attack|act";
const LASTS = String.raw`always damage|(?:each|every) (?:turn|action)|steady |initiative with|source ?[-+]|withers? ?\d|(?:always )?[-+] ?\d|${EACH_ROUND}|on (?:a )?hit|no (?:${BARRED})|halve |immune |brings |damage (?:dealt|taken)|(?:damage|heal) .*${EACH_ROUND}`;
const WHILE = String.raw`(?:,? for (?<length>\d+|an?|one) ?(?<unit>round|day)s?|,? for (?<fight>the (?:encounter|fight)))?`;

function gift({ name, does, length, unit, fight }: Groups, words: Vocabulary): Phrase[] {
  const count = length === undefined ? undefined : /\d/.test(length) ? within(length, limits.amount) : 1;
  const lasts = keyOf(unit ?? "") === "day" ? { days: count } : { rounds: count, encounter: !!fight || undefined };
  const names = known(name ?? "", words.tribulations) ? [name] : listOf(name);
  const own = does === undefined ? undefined : lastingIn(does, words);
  return names.map((one) => ({ do: "give", name: nameOf(one, words, !!own), ...lasts, does: own }));
}

const TRIGGER = new RegExp(`${EACH_ROUND}|${EACH}|below half|on (?:a )?hit`, "i");
const ONE_HAPPENING = "It must be followed by one thing that happens.";

function setOff(text: string = "", words: Vocabulary): Effects["each-round"]["effect"] {
  const [effect, another] = (!TRIGGER.test(text) && readPhrase(text, words)) || [];
  if (!effect || another || !isHappening(effect)) return fault(ONE_HAPPENING);
  if (effect.do !== "give") return effect;
  const { does, ...byName } = effect;
  return does ? fault("There, a tribulation is given by its name alone.") : byName;
}

function onSelf({ rest = "" }: Groups, words: Vocabulary): Phrase[] | undefined {
  if (/^self\b/i.test(rest)) return undefined;
  return readPhrase(rest, words)?.map((one) =>
    isHappening(one) ? { ...one, self: true } : fault("Only what happens can be turned on the user.", rest),
  );
}

function testOf({ all = "" }: Groups, { tracks }: Vocabulary): Phrase | undefined {
  const track = tracks.find(({ name, threats }) => threats?.length && keyOf(all).startsWith(`${keyOf(name)} `));
  if (!track) return undefined;
  const { name, threats = [] } = track;
  const threat = known(keyOf(all).slice(keyOf(name).length + 1), threats);
  const names = threats.map((one) => one.name);
  return threat ? { do: "test", name, threat: threat.name } : fault(`${name} can be ${listed(names, "or")}.`);
}

const forms: Form[] = [
  form("self:? (?<rest>.+)", onSelf),
  form("no damage", () => ({ do: "no-damage" })),
  form("(?:takes )?no action", () => ({ do: "no-action" })),
  form("no attacks? on (?:the |its )?source", () => ({ do: "bar", choice: "source" })),
  form(`(?:no|cannot) (?<choice>${BARRED})(?:e|er|ing|ering|s|ions)?`, ({ choice = "" }) => {
    const barred = bars.find((one) => one.startsWith(keyOf(choice)));
    return barred && { do: "bar", choice: barred };
  }),
  form("steady (?:when|on) (?<choice>dodg|endur|counter)(?:e|ing)?", ({ choice = "" }) => ({
    do: "steady",
    choice: /^d/i.test(choice) ? "dodge" : /^c/i.test(choice) ? "counter" : "endure",
  })),
  form("halves? (?:health|life points)", () => ({ do: "halve-health" })),
  form("loses? (?:an|one|1|the next) action", () => ({ do: "lose-action" })),
  form("shares? (?:a |the )?turn", () => ({ do: "share-turn" })),
  form("dodge without (?:rolling|a roll)", () => ({ do: "block" })),
  form("blocks? with (?<trait>.+)", ({ trait }, words) => ({ do: "block", trait: traitOf(trait, words) })),
  form("initiative with (?<trait>.+)", ({ trait }, words) => ({ do: "initiative", trait: traitOf(trait, words) })),
  form("(?:may |can )?impose (?<name>.+)", ({ name }, words) => ({ do: "may-impose", name: nameOf(name, words) })),
  form(`source ?${SIGNED}`, ({ by }) => ({ do: "source-dice", dice: within(by, limits.modifier) })),
  form(String.raw`withers? ?(?<amount>\d+)`, ({ amount }) => ({ do: "wither", amount: within(amount, limits.amount) })),
  form(String.raw`always damage ?(?<amount>\d+) per success(?: with (?<what>.+))?`, ({ amount, what }, words) => ({
    do: "per-success",
    amount: within(amount, limits.amount),
    traits: traitsOf(what, words),
  })),
  form("below half[:,]? (?<rest>(?!below half).+)", ({ rest = "" }, words) => {
    const [effect, another] = readPhrase(rest, words) ?? [];
    return effect && !another && isHappening(effect) ? { do: "below-half", effect } : fault(ONE_HAPPENING);
  }),
  form(`${EACH}[:,]? (?<rest>.+)`, ({ period = "", rest }, words) => ({
    do: keyOf(period) === "turn" ? "each-turn" : "each-action",
    effect: setOff(rest, words),
  })),
  form(`(?:gives?|inflicts?) (?<name>.+?)(?:[,:]? ?(?<![\\p{L}])(?<does>(?:${LASTS}).*?))??${WHILE}`, gift),
  form(`${EACH_ROUND}[:,]? (?<rest>.+)`, ({ rest }, words) => ({ do: "each-round", effect: setOff(rest, words) })),
  form("on (?:a )?hit[:,]? (?<rest>.+)", ({ rest }, words) => ({ do: "on-hit", effect: setOff(rest, words) })),
  form(`(?<rest>.+) ${EACH_ROUND}`, ({ rest }, words) => ({ do: "each-round", effect: setOff(rest, words) })),
  form(
    "(?<armed>weapon )?(?<ranged>ranged )?attacks?(?: with)?(?: (?<trait>.+))?",
    ({ trait, ranged, armed }, words) => ({
      do: "attack",
      trait: trait && traitOf(trait, words),
      ranged: !!ranged || undefined,
      armed: !!armed || undefined,
    }),
  ),
  form(String.raw`(?:rolls? ?)?(?<dice>\d*d\d+(?: ?[-+x×*] ?\d+)?)`, ({ dice = "" }) => ({
    do: "roll-dice",
    dice: diceOf(dice),
  })),
  form("(?:table|rolls? on) (?<name>.+)", ({ name = "" }, { tables }) => ({
    do: "roll-table",
    name: known(name, tables)?.name ?? fault(`There is no table called “${name}”. A GM makes one with /table create.`),
  })),
  form(`(?:(?<call>calls?(?: for)?)|rolls?) (?<trait>.+?)${NEED}`, (groups, words) => ({
    do: groups.call ? "call" : "roll",
    trait: traitOf(groups.trait, words),
    need: needOf(groups),
  })),
  form(`(?:damage (?<when>dealt|taken) ?${SIGNED})`, ({ when = "", by }) => ({
    do: "change-damage",
    when: keyOf(when) === "dealt" ? "dealt" : "taken",
    by: within(by, limits.modifier),
  })),
  form(`damage:? ?${AMOUNT}(?<rest>(?: .+)?)`, harmOf),
  form(`(?:deals? |takes? )?${AMOUNT}(?<rest>(?: .+)?) damage(?<more>(?: .+)?)`, (groups, words) =>
    harmOf({ ...groups, rest: `${groups.rest}${groups.more}` }, words),
  ),
  form(`heals?:? ?${AMOUNT}(?<rest>(?: .+)?)`, healingOf),
  form(String.raw`(?:costs?|spends?):? ?(?<amount>\d+) ?(?<name>\D.*)`, ({ amount, name = "" }, { tracks }) => ({
    do: "cost",
    name: known(name, tracks)?.name ?? noTrack(name),
    amount: within(amount, limits.amount),
  })),
  form("(?:ends?|cures?) (?<names>.+)", ({ names }, words) =>
    listOf(names).map((name) => ({ do: "end", name: nameOf(name, words) })),
  ),
  form("immune(?: to)? (?<names>.+)", ({ names }, words) =>
    listOf(names).map((typed) => {
      const kind = [...harmsIn(words), ...damageTypes].find((one) => one === keyOf(typed));
      return { do: "immune", name: kind ?? known(typed, words.tracks)?.name ?? nameOf(typed, words) };
    }),
  ),
  form("brings? (?<name>.+)", ({ name }, words) => ({ do: "impose", name: nameOf(name, words) })),
  form("halves? (?<what>.+)", ({ what }, words) => ({ do: "halve", traits: traitsOf(what, words) })),
  form(
    String.raw`(?<always>always:? ?)?${SIGNED}(?!\d)(?: ?(?:dice|die)\b)?(?: ?(?:to|on)\b)?(?: ?(?<what>.+?))??(?<hazard> against hazards?)?(?<once> once (?:a|per|each) round)?`,
    (groups, words) => shift(groups, words, false),
  ),
  form(`(?<always>always:? )?(?<what>.+?):? ?${SIGNED}`, (groups, words) => shift(groups, words, true)),
  form("(?<all>.+)", testOf),
];

/** Gives nothing for a phrase of no known form, and throws the first `Fault` of one that no form can read. */
function readPhrase(text: string, words: Vocabulary): Phrase[] | undefined {
  let first: Fault | undefined;
  for (const [pattern, read] of forms) {
    const found = pattern.exec(text);
    const phrases = found && attempt(() => read(found.groups ?? {}, words));
    if (phrases instanceof Fault) first ??= phrases;
    else if (phrases) return [phrases].flat();
  }
  if (first) throw first;
  return undefined;
}

export function attempt<T>(work: () => T): T | Fault {
  try {
    return work();
  } catch (error) {
    if (error instanceof Fault) return error;
    throw error;
  }
}

/** The most commas and ands between two semicolons, which bounds the work of trying each as a joint. */
const MOST_JOINTS = 12;

/** Text between two semicolons. Where it is not one phrase it may be several, each as long as it can be. */
export function readRun(text: string, words: Vocabulary): Phrase[] {
  const pieces = text.split(LOOSE_JOINT);
  if (pieces.length > 2 * MOST_JOINTS + 1) fault("Part its phrases with semicolons.");
  let shortest: Fault | undefined;
  for (let end = pieces.length; end > 0; end -= 2) {
    const phrases = attempt(() => readPhrase(pieces.slice(0, end).join(""), words));
    if (Array.isArray(phrases))
      return end === pieces.length ? phrases : [...phrases, ...readRun(pieces.slice(end + 1).join(""), words)];
    shortest = phrases ?? shortest;
  }
  throw new Fault(shortest?.cause ?? "", shortest?.better, pieces[0]);
}
