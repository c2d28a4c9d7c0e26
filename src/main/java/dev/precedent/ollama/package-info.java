/// Speaks to an Ollama server: chats through LangChain4j, and manages models through the HTTP API.
@NullMarked
package dev.precedent.ollama;

import org.jspecify.annotations.NullMarked;
