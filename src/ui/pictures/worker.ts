import { serve } from "../../kit/background.js";

// The library reads this as it loads. A host's own fonts would cost time and memory, and are never used.
process.env.DISABLE_SYSTEM_FONTS_LOAD = "1";
const { render } = await import("./render.js");

serve(render);
