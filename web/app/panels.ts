/** The panels beside the guide. Step 1 has none, so they load with the first step that does. */
import "../panels/chat/chat.js";
import "../panels/prompt/prompt.js";
import "../panels/settings/settings.js";
import "../panels/store/store.js";
import { addPlugins } from "../controller/plugins.js";

addPlugins(import.meta.glob("../**/*.panel-plugin.ts", { eager: true, import: "default" }));
