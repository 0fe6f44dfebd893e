export default {
  "embed.newTab": "Open in a new tab",
  "embed.furtherLabs": "Go further: more labs, best taken in this order",
  "embed.openLab": "Open the lab: {title}",
};
