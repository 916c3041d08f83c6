export type { components, paths } from './api.generated';
export type { CallOptions, Input, Item, Output } from './operations';
export { Pitboss, type PitbossOptions } from './pitboss';
export { isProblem, PitbossError } from './problem';
export { sceneOf, type Scene, type SceneBet, type SceneCards, type SceneHand } from './scene';
export type { StreamOptions } from './stream';
export type * from './types';
