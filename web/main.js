// The page without a Check mode, as the command writes it.
import { Core } from "./core.js";
import { Page } from "./page.js";

Core.load().then((core) => new Page(core));
