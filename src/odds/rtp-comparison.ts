import { CONFIDENCE_PERCENT, expectedReturn, type Stretch } from '../core/odds/expected-return';
import { toSixPlaces } from '../core/odds/table-odds';
import type { RtpComparisonDto } from './rtp.dto';

/** An actual return beside the theoretical one, and whether chance explains the difference. */
export function compare(
  { wagered, staked, returned }: Record<'wagered' | 'staked' | 'returned', bigint>,
  stretches: Stretch[],
): RtpComparisonDto {
  if (wagered === 0n) {
    return {
      actualRtpPercent: null,
      theoreticalRtpPercent: null,
      standardErrorPercent: null,
      confidenceInterval: null,
      flagged: false,
    };
  }
  const actual = 100 + (100 * Number(returned - staked)) / Number(wagered);
  const { rtpPercent, standardErrorPercent, lowPercent, highPercent } = expectedReturn(stretches);
  return {
    actualRtpPercent: toSixPlaces(actual),
    theoreticalRtpPercent: toSixPlaces(rtpPercent),
    standardErrorPercent: toSixPlaces(standardErrorPercent),
    confidenceInterval: {
      confidencePercent: CONFIDENCE_PERCENT,
      lowPercent: toSixPlaces(lowPercent),
      highPercent: toSixPlaces(highPercent),
      tooLittlePlay: lowPercent < 0,
    },
    flagged: actual < lowPercent || actual > highPercent,
  };
}
