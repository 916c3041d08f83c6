export { Contract } from '../../bench/support/contract';
