import { useEffect, useMemo, useState } from 'preact/hooks';
import { glance } from '../../engine/preview/questions.ts';
import type { DraftContext } from '../model/worksheet.ts';
import { type Emblems, Forces, Openings } from './contenders.tsx';
import { useDraft } from './editing.ts';

export const loadRest = () => import('./rest.ts');

/** The rest of the form's code, once it has come. */
export function useRest() {
  const [state, setState] = useState<{ rest?: Awaited<ReturnType<typeof loadRest>>; failed?: boolean }>({});
  useEffect(() => {
    loadRest().then(
      (rest) => setState({ rest }),
      () => setState({ failed: true }),
    );
  }, []);
  return state;
}

/** Who fought and who won, which a player can say while the rest of the form is on its way. */
export function FirstScreen({ context, emblems }: { context: DraftContext; emblems: Emblems }) {
  const { day } = useDraft().draft;
  const preview = useMemo(
    () => (context.from(day) ?? context.previewer).try({ path: 'battles/new.yaml', text: `date: ${day}\n` }, glance),
    [context, day],
  );
  return (
    preview && (
      <div class="first-screen">
        <Openings preview={preview} />
        <Forces preview={preview} emblems={emblems} />
      </div>
    )
  );
}
