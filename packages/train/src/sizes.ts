// The sizes of nano's inputs and outputs, which engine/sizes.py reads, so that Python states none of them again.
import { LATER_KEYS } from "@gui-agent/actions";
import { WORD_ROLES } from "@gui-agent/data";
import * as model from "@gui-agent/model";

export const TENSOR_SIZES = {
  embedding: model.EMBEDDING_SIZE,
  slot_features: model.SLOT_FEATURES,
  word_roles: WORD_ROLES.length,
  region_features: model.REGION_FEATURES,
  first_colour: model.COLOUR_FEATURES.first,
  colours: model.COLOUR_FEATURES.count,
  history_features: model.HISTORY_FEATURES,
  progress_features: model.PROGRESS_FEATURES,
  pair_features: model.PAIR_FEATURES,
  slot_goal_features: model.SLOT_GOAL_FEATURES,
  ...Object.fromEntries(Object.entries(model.BRIEF_FEATURES).map(([name, size]) => [`${name}_brief_features`, size])),
  ...Object.fromEntries(
    Object.entries(model.NAVIGATION_FEATURES).map(([name, size]) => [`${name}_way_features`, size]),
  ),
  later_actions: LATER_KEYS.length,
  plain_actions: model.PLAIN.length,
  pointing_verbs: model.POINTING.length,
  line_kinds: model.LINE_KINDS.length,
  control_kinds: model.CONTROL_KINDS.length,
  states: model.STATES.length,
  edge_unit: model.EDGE_UNIT,
  mask_threshold: model.MASK_THRESHOLD,
  letters: model.ALPHABET.length,
};
