/** What a Markdown file is read into. It is plain data, so it can come back from a worker. */

/** A run of words in one style. */
export interface Span {
  text: string;
  bold?: true;
  italic?: true;
  struck?: true;
  code?: true;
  /** Where an ordinary link leads. */
  url?: string;
  /** What a wiki link names: `Old Nan`, in `[[Old Nan|a witch]]`. */
  page?: string;
  /** The file or address of a picture, whose description is the text. */
  picture?: string;
}

/** A line of a paragraph, a heading or a cell. */
export interface Words {
  /** Counted from 1, in the file as it was saved. */
  line: number;
  /** With no marks. Links are their words, and what is struck out is still here. */
  text: string;
  spans: Span[];
}

export interface Placed {
  line: number;
  text: string;
  /** Its Markdown, with any HTML already turned into Markdown. */
  source: string;
}

export interface ListItem extends Placed {
  /** As it was typed, in a numbered list. */
  number?: number;
  checked?: boolean;
  blocks: Block[];
}

export interface TableRow {
  line: number;
  cells: Words[];
}

export type Block = Placed &
  (
    | { kind: "paragraph"; lines: Words[] }
    | { kind: "quote"; blocks: Block[] }
    /** Obsidian's `> [!type] Title`, or Notion's aside, whose type is `note`. */
    | { kind: "callout"; type: string; title: string; blocks: Block[] }
    | { kind: "list"; items: ListItem[] }
    /** A row may have more or fewer cells than the head. */
    | { kind: "table"; head: TableRow; rows: TableRow[] }
    | { kind: "picture"; picture: string }
    | { kind: "code" }
    /** What the author hid with `%%` or `<!--`. It follows the block that it was in, and is never part of a quote. */
    | { kind: "comment" }
  );

export type BlockOf<Kind extends Block["kind"]> = Extract<Block, { kind: Kind }>;

export interface Section {
  heading: string;
  /** 1 to 6, or 0 for the document. */
  depth: number;
  line: number;
  /** What stands between its heading and the next. */
  blocks: Block[];
  /** The Markdown of those blocks. Reading it gives them again. */
  source: string;
  children: Section[];
}

/** The document is a section with no heading, whose blocks are those above the first. */
export interface MarkdownDocument extends Section {
  /** Keys are in small letters, and a list is joined by commas. */
  frontMatter: Map<string, string>;
}

/** A line that a reader could not use. `why` is a sentence. */
export interface Unused {
  line: number;
  text: string;
  why: string;
}

/** A line on its way to the parser, which remembers where in the file it came from. */
export interface SourceLine {
  line: number;
  text: string;
  /** It is in a code fence, or is one of its ends. */
  fenced?: boolean;
}
