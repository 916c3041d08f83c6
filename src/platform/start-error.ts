/** A reason why the program cannot go on, told to the person who started it in one line. */
export class StartError extends Error {}
