/** esbuild gathers these into main.css. */
declare module '*.css';
