/** Names one kind of event and types its payload. The payload must survive a round trip through JSON. */
export interface Topic<Payload> {
  readonly name: string;
  /** This field is never set. It only ties the payload's type to the topic. */
  readonly payload?: Payload;
}

/** The name is stored with events that wait to be handled, so it must not change once released. */
export function topic<Payload>(name: string): Topic<Payload> {
  return { name };
}
