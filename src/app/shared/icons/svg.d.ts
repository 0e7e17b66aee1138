/** The build's `loader` option imports an SVG file as its text. */
declare module '*.svg' {
  const text: string;
  export default text;
}
