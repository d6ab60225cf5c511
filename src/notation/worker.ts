import { serve } from "../kit/background.js";
import { roll } from "./roll.js";

serve(roll);
