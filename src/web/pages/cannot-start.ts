const TOO_OLD =
  'This browser is too old for Demilune. It needs iOS or Safari 15.4, Chrome 108, Firefox 114, or later. The rules are below.';
const NOT_LOADED = 'The game could not be loaded. Check the connection and reload the page: your games are kept.';

/**
 * Inlined in a game's page, to put a plain message in place of "Loading game…" where the game will never start. It is
 * text, in the JavaScript of 2009, because the bundler's output is newer than the browsers that it is for. It runs
 * when the page has been read, just before the modules, which find no table and stop.
 */
export const CANNOT_START = `(function(){
function say(text){
var table=document.getElementById('table'),note=document.createElement('p');
if(!table||table.querySelector('[data-board]'))return;
note.textContent=text;
note.setAttribute('role','alert');
note.style.cssText='margin:0;padding:2em;background:#fff;color:#000;font-size:1.5em';
table.parentNode.replaceChild(note,table)}
var able=window.HTMLDialogElement&&window.structuredClone&&Object.hasOwn&&[].at&&[].findLast&&CSS.supports('top','1dvh');
if(able)addEventListener('error',function(event){if(event.target.type=='module')say('${NOT_LOADED}')},true);
else document.addEventListener('readystatechange',function(){say('${TOO_OLD}')})
})()`.replaceAll('\n', '');
