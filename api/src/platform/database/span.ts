/** From one moment up to but not including another, ready to be a date's condition. */
export interface Span {
  $gte: Date;
  $lt: Date;
}
