// Word, PowerPoint, Excel and OpenDocument files are zips of XML parts.
import { posix } from "node:path";
import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { AimError } from "../../common/errors.js";
import { plural } from "../../common/text.js";
import { decodeText } from "../decode.js";
import { MAX_OFFICE_PARTS, MAX_OFFICE_XML_BYTES, MB, tooLarge } from "../limits.js";
import { findDescendants, listChildren, parseXml, type XmlElement } from "./xml.js";

const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

export interface Relation {
  /** The last word of its type, such as `slide` or `hyperlink`. */
  type: string;
  /** A part's name, or an address. */
  target: string;
}

/** A file's XML alone, expanded within limits. */
export class OfficePackage {
  private constructor(readonly parts: Map<string, Buffer>) {}

  /** `extension` is that of the format, without its dot. */
  static async open(bytes: Uint8Array, extension: string): Promise<OfficePackage> {
    if (COMPOUND_FILE.every((byte, index) => bytes[index] === byte)) {
      throw new AimError(
        "unreadable",
        `it is protected by a password, or is an old .${extension.slice(0, 3)} file: save it as an unprotected .${extension}`,
      );
    }
    const zip = await yauzl.fromBufferPromise(Buffer.from(bytes)).catch((cause) => {
      throw new Error("it is cut short, or in another format", { cause });
    });
    if (zip.entryCount > MAX_OFFICE_PARTS) throw tooLarge(`it holds over ${plural(MAX_OFFICE_PARTS, "part")}`);

    const parts = new Map<string, Buffer>();
    let size = 0;
    for await (const entry of zip.eachEntry()) {
      if (!/\.(?:xml|rels)$/i.test(entry.fileName)) continue;
      // The library stops at the size that a part declares.
      size += entry.uncompressedSize;
      if (size > MAX_OFFICE_XML_BYTES) throw tooLarge(`it expands to over ${MAX_OFFICE_XML_BYTES / MB} MB of XML`);
      parts.set(entry.fileName, await buffer(await zip.openReadStreamPromise(entry)));
    }
    return new OfficePackage(parts);
  }

  /** A part's top element. */
  find(name: string | undefined): XmlElement | undefined {
    const part = this.parts.get(name ?? "");
    return part && listChildren(parseXml(decodeText(part)))[0];
  }

  require(name: string | undefined): XmlElement {
    const top = this.find(name);
    if (!top) throw new Error("a part of it is missing");
    return top;
  }

  /** What a part refers to, by id. */
  readRelations(name: string): Map<string | undefined, Relation> {
    const folder = posix.dirname(name);
    const relations = findDescendants(this.find(`${folder}/_rels/${posix.basename(name)}.rels`), "Relationship");
    return new Map(
      relations.map(({ attributes: { Id, Type = "", Target = "", TargetMode } }) => [
        Id,
        {
          type: posix.basename(Type),
          target: TargetMode === "External" ? Target : posix.resolve("/", folder, Target).slice(1),
        },
      ]),
    );
  }
}

export function isOn(value: string | undefined): boolean {
  return value === "1" || value === "true";
}
