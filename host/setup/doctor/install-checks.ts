import { join } from 'node:path';
import { VERSION } from '../../../shared/identity.ts';
import { distFolder } from '../../store/places.ts';
import { fingerprint } from '../app-copy.ts';
import { hostPlaces } from '../browsers.ts';
import { OLDEST_NODE } from '../launchers.ts';
import { layoutOf } from '../layout.ts';
import type { Machine } from '../machine.ts';
import { readPackage } from '../packages.ts';
import type { SetupRecord } from '../record.ts';
import { registrationFault } from '../registration.ts';
import { type Finding, fault, ok, RUN_SETUP, tested, warning } from './finding.ts';
import { probeHost } from './probes.ts';

/** The installed copy cannot mend itself. */
const REINSTALL = 'Run `tabsight setup` from the package or checkout that you installed from.';

export function checkNode(machine: Machine, { node }: SetupRecord, version: string = process.versions.node): Finding {
  if (version.localeCompare(OLDEST_NODE, 'en', { numeric: true }) < 0) {
    return fault('Node', `${version} is too old.`, `Install Node ${OLDEST_NODE} or newer and run \`tabsight setup\`.`);
  }
  if (node && !machine.exists(node)) {
    return warning('Node', `${node} is gone, so the launchers have to look for another.`, RUN_SETUP);
  }
  return ok('Node', `${version} at ${machine.node}`);
}

export function checkInstall(machine: Machine): Promise<Finding> {
  const check = 'Installed copy';
  const { app, extension } = layoutOf(machine);
  return tested(check, REINSTALL, async () => {
    if (!machine.exists(app)) return fault(check, `There is none in ${app}.`, RUN_SETUP);
    const { version, dependencies = {} } = await readPackage(app);
    const missing = Object.keys(dependencies).find((name) => !machine.exists(join(app, 'node_modules', name)));
    if (missing) return fault(check, `The package ${missing} is missing from ${app}.`, REINSTALL);
    if ((await fingerprint(extension)) !== (await fingerprint(join(app, 'dist', 'extension')))) {
      return fault(check, `The extension in ${extension} is missing or changed.`, RUN_SETUP);
    }
    if ((await fingerprint(join(app, 'dist'))) !== (await fingerprint(distFolder()))) {
      const fix = 'Run `tabsight setup` with the one that you want to keep.';
      return warning(check, `It is a build of ${version}, and this command is another build, of ${VERSION}.`, fix);
    }
    return ok(check, `${version} in ${app}`);
  });
}

export function checkHost(machine: Machine): Promise<Finding> {
  const { hostLauncher } = layoutOf(machine);
  return tested('Native host', REINSTALL, async () => {
    const { version } = await probeHost(hostLauncher);
    return ok('Native host', `${hostLauncher} starts ${version}, which answers`);
  });
}

export async function checkRegistrations(machine: Machine, record: SetupRecord): Promise<Finding[]> {
  const places = hostPlaces(machine, record.userDataDirs.filter(machine.exists)).filter((place) => place.installed);
  if (!places.length) {
    const fix =
      'Install Chrome, Chromium, Edge, Brave or Vivaldi and run `tabsight setup`, or give it --user-data-dir.';
    return [fault('Registration', 'No browser that can start the host was found.', fix)];
  }
  return Promise.all(
    places.map((place) => {
      const check = `Registration with ${place.browser}`;
      return tested(check, RUN_SETUP, async () => {
        const problem = await registrationFault(place, layoutOf(machine).hostLauncher);
        return problem ? fault(check, problem, RUN_SETUP) : ok(check, place.key ?? place.manifest);
      });
    }),
  );
}
