// Training and measuring the text model.
export { evaluateText, type TextEvaluationOptions, textFiguresTable } from "./report.js";
export { TEXT_SCHEDULE, type TextOptions, trainText } from "./train.js";
