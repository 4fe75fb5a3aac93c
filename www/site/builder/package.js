// A set of puzzles as a SCORM 1.2 package: its file, and a manifest that names it.

import { strToU8, zipSync } from "fflate";

import { titleOf } from "../exhibit-element.js";
import { say } from "../words.js";
import { exhibitFile } from "../exhibit-file.js";

const MANIFEST = `<manifest identifier="gabata-puzzles" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title/>
      <item identifier="puzzles" identifierref="page" isvisible="true"><title/></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>`;

/** @param {string} title */
function manifest(title) {
  const xml = new DOMParser().parseFromString(MANIFEST, "application/xml");
  // SCORM allows 200 characters, and XML no control characters.
  const allowed = [...title.replace(/\p{Cc}/gu, " ")].slice(0, 200).join("");
  for (const holder of xml.querySelectorAll("title")) holder.textContent = allowed;
  return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(xml)}\n`;
}

/** @param {import("../exhibit.js").Exhibit} exhibit */
export async function scormPackage(exhibit) {
  const zip = zipSync({
    "imsmanifest.xml": strToU8(manifest(titleOf(exhibit) ?? say("sheet.title"))),
    "index.html": strToU8(await exhibitFile({ ...exhibit, course: "on" })),
  });
  return new Blob([zip], { type: "application/zip" });
}
