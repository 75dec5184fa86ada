import { getFileName } from "../../../common/text.js";
import { api } from "../api/operations.js";
import { formatNumber } from "../format.js";
import { buildChangedHref, useQueryFields } from "../state/address.js";
import { useClient } from "../state/client.js";
import { useLoad } from "../state/use-load.js";
import { t } from "../texts.js";
import { Icon } from "../ui/icon.js";

/** The address can't hold an empty field. */
const ROOT = "/";

const dirname = (path: string) => path.split("/").slice(0, -1).join("/");

/** The folder that was opened, or else the files that the words could mean, or else the folder of the file asked about. */
async function list(client: string, words: string, opened?: string) {
  const inFolder = async (folder: string) => ({ folder, ...(await api.listFiles({ client, folder })) });
  if (opened || !words) return inFolder(opened === ROOT ? "" : (opened ?? ""));
  const found = await api.listFiles({ client, query: words });
  if (found.files.length > 0 && !found.files.includes(words)) return { folder: undefined, ...found };
  const around = await inFolder(dirname(words));
  return around.files.length + around.folders.length > 0 ? around : inFolder("");
}

export function FileBrowser({ words }: { words: string }) {
  const { client } = useClient();
  const [fields] = useQueryFields();
  const { data } = useLoad(() => list(client, words, fields.folder), [client, words, fields.folder]);
  if (!data || (!data.folder && data.files.length + data.folders.length === 0)) return null;

  const { folder, folders, files, omitted } = data;
  return (
    <nav class="panel file-browser" aria-label={t.try.files}>
      {folder ? (
        <a class="list-head" href={buildChangedHref({ folder: dirname(folder) || ROOT })} title={t.try.up}>
          <Icon name="up" /> <span>{folder.split("/").flatMap((name) => [`${name}/`, <wbr key={name} />])}</span>
        </a>
      ) : (
        <p class="list-head">{folder === undefined ? t.try.matchingFiles : t.try.files}</p>
      )}
      <ul>
        {folders.map(({ path, files }) => (
          <li key={path}>
            <a href={buildChangedHref({ folder: path })}>
              <Icon name="folder" /> <span class="path">{getFileName(path)}</span> <small>{formatNumber(files)}</small>
            </a>
          </li>
        ))}
        {files.map((path) => (
          <li key={path}>
            <a
              href={buildChangedHref({ q: path, folder: undefined, page: undefined })}
              title={path}
              aria-current={path === words ? "true" : undefined}
            >
              <Icon name="file" />
              <span class="path">
                {getFileName(path)} {folder === undefined && <small>{dirname(path)}</small>}
              </span>
            </a>
          </li>
        ))}
      </ul>
      {omitted > 0 && <p class="list-head">{t.try.moreFiles(omitted)}</p>}
    </nav>
  );
}
