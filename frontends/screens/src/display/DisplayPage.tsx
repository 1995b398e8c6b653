import { DisplayClient, displayTransport, useLanguage, useStore } from '@valvur/sdk';
import { DocumentTitle } from '@valvur/ui';
import { type ReactNode, useEffect, useState } from 'react';
import { useParams } from 'react-router';
import { useWakeLock } from '../device/useWakeLock.ts';
import { useTick } from '../wall/useTick.ts';
import { Wall } from '../wall/Wall.tsx';
import { AlarmSound } from './AlarmSound.tsx';
import { DisplayStore } from './display-store.ts';

export function DisplayPage(): ReactNode {
  const { code = '' } = useParams();
  return <LiveWall key={code} code={code} />;
}

function LiveWall({ code }: { code: string }): ReactNode {
  const [store] = useState(() => new DisplayStore());
  const data = useStore(store.data);
  const now = useTick(store.clock.now);
  const { state } = data;
  // The screen's language outlasts its state, for the message that it is gone.
  const [language, setLanguage] = useState(useLanguage());
  if (state && state.language !== language) setLanguage(state.language);
  useWakeLock(data.link !== 'gone');

  useEffect(() => {
    const client = new DisplayClient(code, displayTransport(location.origin), store);
    client.start();
    return () => client.stop();
  }, [code, store]);

  const isRinging = state?.sensors.some(({ alarms }) => alarms.some(({ acknowledged }) => !acknowledged));
  return (
    <Wall data={data} now={now} language={language} place="window">
      {state && <DocumentTitle title={state.name} />}
      {state?.sound && <AlarmSound isRinging={isRinging === true} />}
    </Wall>
  );
}
