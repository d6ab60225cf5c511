/** Story prompts for 4, 8 and 12 damage. They suit any setting, name no real diagnosis and change no dice. */
import type { Tables } from "./tables.js";

export const defaultConditions: Tables["conditions"] = {
  physical: [
    [
      { name: "Winded", text: "You speak in bursts, three words to a breath." },
      { name: "Split Brow", text: "It keeps running into one eye. Wipe it, or squint." },
      { name: "Dead Arm", text: "Your fingers buzz. Whatever they hold wants to slip." },
      { name: "Limping", text: "You keep up, but everyone can hear you doing it." },
      { name: "Ringing Ears", text: "You miss the first thing said, and answer too loudly." },
      { name: "Scraped Raw", text: "Every strap and seam finds the place. You cannot keep still." },
    ],
    [
      { name: "Doubled Over", text: "One hand stays pressed to your side. Choose what the other does." },
      { name: "Seeing Double", text: "There are two of everything. Say which one you reach for." },
      { name: "Buckling", text: "Your legs give no warning. Find a wall or a shoulder." },
      { name: "Leaving a Trail", text: "Anything that wants to find you need only look down." },
      { name: "Cold Sweat", text: "You shiver in any weather, and fine work is beyond your hands." },
      { name: "Greying Out", text: "Each effort costs you a moment. Ask what you just missed." },
    ],
    [
      { name: "Out Cold", text: "You drop mid-word. Someone else must decide what happens to you." },
      { name: "Crawling", text: "You have one body's length left in you. Say what you reach for." },
      { name: "Fading", text: "Voices come from far away. Name the one that you hold on to." },
      { name: "Last Breaths", text: "There is air for one sentence. Choose who hears it." },
      { name: "Dead Weight", text: "You see it all and can move nothing. It will take two to carry you." },
      { name: "Still as Stone", text: "Only an ear to your chest could tell that you live." },
    ],
  ],
  psychological: [
    [
      { name: "Jumpy", text: "You turn at every sound, weapon first." },
      { name: "Short Fuse", text: "The next kind word gets a sharp answer." },
      { name: "Second-Guessing", text: "You ask someone to check what you already know." },
      { name: "Babbling", text: "Silence is worse than anything that you might let slip." },
      { name: "Clinging", text: "Pick a companion or a keepsake. Keep it within reach." },
      { name: "Wrong Laughter", text: "It bubbles up at the worst moment, and you hate it." },
    ],
    [
      { name: "Watched", text: "Something stands just behind you. You keep your back to walls." },
      { name: "Hollow", text: "You know what you ought to feel, and act it out a beat late." },
      { name: "Trusting No One", text: "One of your friends let this happen. Decide which." },
      { name: "Back There Again", text: "A smell or a sound returns you to the worst of it. Say what you see." },
      { name: "Nothing to Lose", text: "You volunteer for the dangerous part before it is explained." },
      { name: "Bargaining", text: "You have a small ritual that keeps everyone alive. It must not be hurried." },
    ],
    [
      { name: "Gone Away", text: "Your eyes are open and nobody is behind them. You walk if led." },
      { name: "Blind Flight", text: "You run, from friend and foe alike, until something stops you." },
      { name: "All Enemies", text: "Every face is the thing that did this, and it is coming closer." },
      { name: "Surrender", text: "You lay down all that you carry, and do as the enemy asks." },
      { name: "Another Day", text: "You are somewhere safe, years ago. You call people by the wrong names." },
      { name: "One Word", text: "It is all that you can say, over and over. Tell the table what it is." },
    ],
  ],
};
