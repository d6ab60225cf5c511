/** People type notation more loosely than the library reads it. */
export function tidy(notation: string): string {
  return (
    notation
      .toLowerCase()
      // Labels change nothing, and the library takes them only straight after a die.
      .replace(/\[[^\]]*\]|\/\*.*?\*\/|(?:#|\/\/).*/gs, " ")
      .replace(/[−–]/g, "-")
      .replace(/×/g, "*")
      .replace(/÷/g, "/")
      .replace(/\s+/g, " ")
      // A space stays where closing it would change the roll: `2d6 1` is not `2d61`, nor `d20 d4` a dropped die.
      .replace(/(?<![\d%f!)]) | (?!\d|d[\d%f(])/g, "")
      .replace(/(?<=(?:^|[-+*/({,])\d+) (?=d)/g, "")
      .replace(/df/g, "dF")
      .replace(/[kd][hl](?!\d)/g, (modifier) => `${modifier}1`)
  );
}
