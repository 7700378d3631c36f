/** A name for one kind of event, with the type of what it carries. That must survive JSON. */
export interface Topic<Payload> {
  readonly name: string;
  /** Never set. It only ties the type to the name. */
  readonly payload?: Payload;
}

/** The name is stored with events that wait to be handled, so it must not change once released. */
export function topic<Payload>(name: string): Topic<Payload> {
  return { name };
}
