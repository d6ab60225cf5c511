/** The form that speech is written in. */
import { control } from "../../kit/control.js";
import type { Modal } from "../../kit/message.js";
import { limits } from "../../model/limits.js";
import { idSchema } from "../../model/shapes.js";
import { textModal } from "../../ui/components.js";

export const speakControl = control("say", { character: idSchema.optional() });

export function speechModal({ id, name }: { id: string | undefined; name: string }): Modal {
  return textModal(name, speakControl.id({ character: id }), {
    id: "text",
    label: "Say or do",
    hint: "Roll with [[a trait]], [[a saved roll]] or [[2d6+1]]. Bold, italics and spoilers work.",
    longest: limits.speech,
  });
}
