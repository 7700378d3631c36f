/** Shows on a button that its work is under way, until that ends. */
export async function showWorking<Value>(button: Element | null | undefined, work: Promise<Value>): Promise<Value> {
  button?.setAttribute("aria-busy", "true");
  try {
    return await work;
  } finally {
    button?.removeAttribute("aria-busy");
  }
}
