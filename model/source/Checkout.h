#pragma once

#include <QSet>
#include <QStringList>
#include <QVersionNumber>

namespace gpusmith {

/// The source folder of a build, whether or not it exists yet.
struct Checkout
{
    struct Remote
    {
        QString name;
        QString url;
    };

    QString url; ///< Where it is cloned from; empty for a folder of the user's, which is never cloned.
    QString ref; ///< Empty for the default branch, or for a folder as it stands.
    QString folder;
    QString name; ///< Sets its build folders apart from those of every other checkout.

    bool folderExists = false;
    bool isGit = false;
    bool isOurClone = false; ///< GPUsmith made it, or is about to.
    /// The folder holds the requested version, so its files can be believed.
    bool isReady = false;
    bool knowsRef = false;
    QString commit;
    QString originUrl;
    QList<Remote> remotes; ///< The one that the version comes from is first.
    QStringList changedFiles;
    QStringList missingSubmodules;
    QStringList lfsPointers; ///< Large files that have not been downloaded.

    QSet<QString> features;
    QVersionNumber cmakeMinimum;
    QStringList requiredPackages;    ///< Those that its top CMake file asks for whatever the options.
    QStringList outdatedCMakeFiles;  ///< They declare a minimum that CMake 4 refuses.
    bool setsProjectInclude = false; ///< Its top CMake file names CMAKE_PROJECT_INCLUDE_BEFORE.
    int cudaStandard = 0;
    bool asItStands = false;

    bool isClone() const { return !url.isEmpty(); }
    bool needsGit() const { return !asItStands && (isClone() || !ref.isEmpty()); }
};

} // namespace gpusmith
