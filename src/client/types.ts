import type { components } from './api.generated';

type Schemas = components['schemas'];

export type ActionRequest = Schemas['ActionRequest'];
export type Action = ActionRequest['type'];
export type BetRequest = Schemas['BetRequest'];
export type Decision = Schemas['Decision'];
export type Player = Schemas['Player'];
export type Problem = Schemas['Problem'];
export type ProblemCode = Problem['code'];
export type Round = Schemas['Round'];
export type RoundEvent = Schemas['RoundEvent'];
export type Rules = Schemas['Rules'];
export type Seat = Schemas['Seat'];
export type Session = Schemas['Session'];
export type SideBet = Schemas['SideBet'];
export type SideBetOffer = Schemas['SideBetOffer'];
export type StreamMessage = Schemas['StreamMessage'];
export type Table = Schemas['Table'];
