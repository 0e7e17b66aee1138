/** The little that the tests need of a browser, whichever protocol drives it. */
export interface Browser {
  open(url: string): Promise<void>;
  reload(): Promise<void>;
  /** The value of an expression in the page, awaited. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, on the first element that the XPath finds. */
  click(xpath: string): Promise<void>;
  /** Real key presses, for whatever has the focus. */
  type(text: string): Promise<void>;
  close(): Promise<void>;
}

/** Starts a browser with an empty profile. Undefined if it is not installed. */
export type Launcher = (() => Promise<Browser>) | undefined;

export const WINDOW = { width: 1280, height: 800 };
