/** The build's `loader` option imports a level's file as its text. */
declare module '*.txt' {
  const text: string;
  export default text;
}
