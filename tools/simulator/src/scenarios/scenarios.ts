import { factoryLine } from './factory-line.ts';
import { greenhouse } from './greenhouse.ts';
import { office } from './office.ts';
import { pharmacyFridge } from './pharmacy-fridge.ts';
import type { Scenario } from './scenario.ts';
import { serverRoom } from './server-room.ts';
import { warehouse } from './warehouse.ts';

export const SCENARIO_NAMES = [
  'pharmacy-fridge',
  'server-room',
  'factory-line',
  'warehouse',
  'office',
  'greenhouse',
] as const;
export type ScenarioName = (typeof SCENARIO_NAMES)[number];

export const SCENARIOS: Record<ScenarioName, Scenario> = {
  'pharmacy-fridge': pharmacyFridge,
  'server-room': serverRoom,
  'factory-line': factoryLine,
  warehouse,
  office,
  greenhouse,
};
