import { BUILD_META_NAME, BUILD_PATH, BuildInfo } from '@valvur/contracts';

/** Whether a frontend has been redeployed since this page was served. */
export async function isOutdated(): Promise<boolean> {
  const served = document.querySelector<HTMLMetaElement>(`meta[name="${BUILD_META_NAME}"]`)?.content;
  if (served === undefined) return false;
  const response = await fetch(BUILD_PATH, { cache: 'no-store' });
  if (!response.ok) throw new Error(`${BUILD_PATH} answered ${response.status}.`);
  return BuildInfo.parse(await response.json()).buildId !== served;
}
