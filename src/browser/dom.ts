export function byId<Found extends Element = HTMLElement>(id: string): Found | null {
  return document.querySelector<Found>(`#${id}`);
}

export function all<Found extends Element = HTMLElement>(selector: string, within: ParentNode = document): Found[] {
  return [...within.querySelectorAll<Found>(selector)];
}

/** The nearest element that matches, from where the event happened upwards. */
export function around<Found extends Element = HTMLElement>(event: Event, selector: string): Found | null {
  return event.target instanceof Element ? event.target.closest<Found>(selector) : null;
}

/** Listens on the document, so that the listener still works after elements are swapped. */
export function on<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, listener);
}
