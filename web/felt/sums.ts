type Stake = { staked: number; returned: number };

export const ownBets = <Bet extends { mine: boolean }>(round?: { bets: Bet[] } | null) =>
  round?.bets.filter((bet) => bet.mine) ?? [];

export const sumOf = (stakes: Stake[], field: keyof Stake) =>
  stakes.reduce((sum, stake) => sum + stake[field], 0);

export const netOf = (stakes: Stake[]) => sumOf(stakes, 'returned') - sumOf(stakes, 'staked');
