import { Path2D } from "@napi-rs/canvas";

/** A star with a point upwards, its points at the `outer` radius and its hollows at the `inner`. */
export function star(x: number, y: number, points: number, outer: number, inner: number): Path2D {
  const path = new Path2D();
  path.moveTo(x, y - outer);
  for (let corner = 1; corner < points * 2; corner++) {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 === 0 ? outer : inner;
    path.lineTo(x + radius * Math.sin(angle), y - radius * Math.cos(angle));
  }
  path.closePath();
  return path;
}
