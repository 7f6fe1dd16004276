// The words for a level's task, and how it stands.

/** @import { AbyssStatus, TaskKind } from '../../core/voidwalker.js' */

/** What is said at first, and once it is under way. @type {(abyss: AbyssStatus) => Record<TaskKind, string[]>} */
const stagesOf = ({ left, boss, guardian, hasExit, shape, wave, timeToChoose }) => ({
  leave: [''],
  key: ['Find the key', 'Unlock the door []'],
  hold: ['Find the altar, and touch it', `Hold the room: ${left} s`],
  beacons: [`Light the beacons${shape === 'maze' ? ', and keep moving' : ''}: ${left} to go`],
  idol: ['Find the idol, and take it', hasExit ? `Run for the exit ◊: ${left ? `${left} s` : 'now!'}` : ''],
  slay: [boss?.hp === 0 ? '' : `Slay ${guardian?.replace(/^The /, 'the ') ?? 'the guardian'}`],
  clear: [`Slay every enemy: ${left} to go`],
  siege: ['Touch the altar when you are ready', `Break the siege: ${left} to go`],
  advance: [shape === 'shaft' ? 'Drop to the next landing' : 'Go on to the next room'],
  waves: [timeToChoose ? `Take a relic: ${timeToChoose} s` : `Wave ${wave || 1}`],
  chase: ['Go on, and be ready to run', 'Run for the exit ◊'],
});

/** In the order that the arrow to the goal follows. @param {AbyssStatus} abyss */
export function describeTask(abyss) {
  const { task, progress, inCamp, guards, hasExit, hasTwoExits, hasFirstChoice } = abyss;
  if (inCamp) return `Rest, trade, and ${hasTwoExits ? 'choose a way down' : 'go on'} ◊`;
  if (hasFirstChoice) return 'Choose a relic';
  if (guards > 0) return `Clear the room: ${guards} to go`;
  if (progress === 'done') return hasTwoExits ? 'Choose a way down ◊' : hasExit ? 'Find the exit ◊' : '';
  const [sought, underWay = sought] = stagesOf(abyss)[task];
  return progress === 'seeking' ? sought : underWay;
}
