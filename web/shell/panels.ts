/** The panels beside the guide. Step 1 has none, so they load with the first step that does. */
import "../chat/chat.js";
import "../prompt/prompt.js";
import "../settings/settings.js";
import "../store/store.js";
import { addPlugins } from "./plugins.js";

addPlugins(import.meta.glob("../*/*.panel-plugin.ts", { eager: true, import: "default" }));
