/** The second half of a double click must not press whatever has taken the place of the first half's button. */
export function guardDoubleClicks(): void {
  let pressed: Node | undefined;
  const guard = (event: MouseEvent): void => {
    if (event.detail > 1 && pressed && !pressed.isConnected) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      pressed = event.target as Node;
    }
  };
  addEventListener("click", guard, { capture: true });
}
