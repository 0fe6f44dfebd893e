import { dirname, join } from "node:path";
import { loadEmbedder } from "../../lib/models/meaning/index.js";
import { embeddingModel } from "../../lib/models/meaning/catalogue.js";
import { cachedPath } from "../../lib/models/meaning/file-cache.js";

/** Fetches the real embedding model once, and gives the folder that an instructor would host. */
export async function modelFolder() {
  await loadEmbedder();
  return join(dirname(cachedPath(new URL(`https://huggingface.co/${embeddingModel.name}`))), "..");
}

export const unrelatedFacts = [
  "The capital of France is Paris.",
  "Water boils at 100 degrees Celsius.",
  "Octopuses have three hearts.",
  "The deploy script lives in scripts/deploy.sh.",
  "Mount Everest is the highest mountain.",
  "The meeting room is on the third floor.",
  "Honey never spoils.",
  "Saturn has more than a hundred moons.",
  "The library closes at nine.",
  "Bamboo is a kind of grass.",
  "A marathon is 42 kilometres long.",
  "The Nile flows north.",
  "Chess has 64 squares.",
  "The printer needs toner.",
  "Penguins cannot fly.",
  "Gold does not rust.",
  "The bus leaves every ten minutes.",
  "Violins have four strings.",
  "Rice grows in flooded fields.",
  "The invoice was paid on Friday.",
];
