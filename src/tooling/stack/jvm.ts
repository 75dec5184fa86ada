import type { ConfigNode } from "../formats/node.js";
import { listElements } from "../formats/xml.js";
import { getFolder, type Repository } from "../repository.js";
import type { Dependency } from "./catalogue.js";

const JAVA_VERSION =
  /(?:JavaLanguageVersion\.of\(|jvmToolchain\(|sourceCompatibility *= *(?:JavaVersion\.VERSION_|["']))(?:1[._])?(\d+)/;
const PLUGIN = /\b(?:id|(kotlin))[( ]["']([\w.-]+)["']\)? version ["'](\d[^"']*)/g;
const COORDINATES = /["']([\w.-]+:[\w.-]+):(\d[^"']*)["']/g;

/** A module goes by its artifact, unless that is only the name of what it extends, as in `androidx.test.ext:junit`. */
const nameModule = (module = "") => (/(?<!^junit):junit$/.test(module) ? module : module.replace(/.*:/, ""));

/** Gradle's scripts are programs, of which only the usual lines are recognised. Its version catalog is data. */
export async function readGradle(repository: Repository, settings: string): Promise<Dependency[]> {
  const folder = getFolder(settings);
  const script =
    (await repository.text(`${folder}build.gradle.kts`)) ?? (await repository.text(`${folder}build.gradle`));
  const catalog = await repository.config(`${folder}gradle/libs.versions.toml`);
  const toDependency = (name: string, version: string | undefined, index: number): Dependency => [
    name,
    script?.nodeAt(index, index, version),
  ];

  const declared = ["plugins", "libraries"].flatMap((table) => [...(catalog?.get(table)?.entries.values() ?? [])]);
  return [
    ["java", script?.find(JAVA_VERSION)],
    ...[...(script?.text.matchAll(PLUGIN) ?? [])].map((match) =>
      toDependency(match[1] ?? match[2] ?? "", match[3], match.index),
    ),
    ...[...(script?.text.matchAll(COORDINATES) ?? [])].map((match) =>
      toDependency(nameModule(match[1]), match[2], match.index),
    ),
    ...declared.map((entry): Dependency => {
      const parts = entry.text?.split(":");
      if (parts) return [nameModule(parts.slice(0, -1).join(":")), entry.file.valueAt(entry.first, parts.at(-1))];
      const module = entry.get("module")?.text ?? `${entry.get("group")?.text}:${entry.get("name")?.text}`;
      const name = entry.get("id")?.text ?? nameModule(module);
      const reference = entry.get("version", "ref")?.text;
      return [name, reference ? catalog?.get("versions", reference) : entry.get("version")];
    }),
  ];
}

export async function readMaven(repository: Repository, path: string): Promise<Dependency[]> {
  const project = await repository.config(path);
  const property = (name: string) => project?.get("properties", name);
  const resolve = (node: ConfigNode | undefined) => property(/^\$\{(.*)\}$/.exec(node?.text ?? "")?.[1] ?? "") ?? node;
  const java = resolve(["java.version", "maven.compiler.release", "maven.compiler.source"].map(property).find(Boolean));
  return [
    ["java", java?.file.valueAt(java.first, java.text?.replace(/^1\./, ""))],
    ["kotlin", property("kotlin.version")],
    ...(project ? listElements(project) : []).map(
      (element): Dependency => [element.get("artifactId")?.text ?? "", resolve(element.get("version"))],
    ),
  ];
}
