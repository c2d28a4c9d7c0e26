package dev.precedent.services.install;

/// A program that Precedent needs, and that conda-forge offers.
///
/// @param title its name for a person, such as "MongoDB"
/// @param command its executable, without an extension
/// @param condaSpec the conda-forge package that holds it, such as `mongodb=8.0`
public record CondaProgram(String title, String command, String condaSpec) {}
