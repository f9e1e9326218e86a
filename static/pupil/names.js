// Robots and adults have no name on the server, so they go by their picture.

import { t } from "./text.js";

const PICTURE_NAMES = {
  Robot: t("Robot"),
  Rocket: t("Rocket"),
  Train: t("Train"),
  Tractor: t("Tractor"),
  Helicopter: t("Helicopter"),
  Boat: t("Boat"),
  Apple: t("Apple"),
  Sunflower: t("Sunflower"),
  Tree: t("Tree"),
  Rainbow: t("Rainbow"),
  Balloon: t("Balloon"),
  Moon: t("Moon"),
};

export const named = (player) => ({
  ...player,
  name: player.name || PICTURE_NAMES[player.animal] || player.animal,
});
