/** The bundler gives a script's text. */
declare module '*/effects.sh' {
  const text: string;
  export default text;
}
