pdftx_module(memory USES base text words cache translate LINKS ICU::uc pugixml::pugixml)
