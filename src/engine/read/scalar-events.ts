import { EVENT_ID, parseEvents } from 'js-yaml';

/** Each scalar of sound YAML, with its style and offsets. */
export const scalarsIn = (yaml: string) => parseEvents(yaml, {}).filter((event) => event.type === EVENT_ID.SCALAR);
